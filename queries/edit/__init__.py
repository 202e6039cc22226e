"""What-if: drafts of a submission, planned curves and withdrawal."""
