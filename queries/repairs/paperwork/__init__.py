"""What mends a submission without a run: corrected fields, renamed folders and files put back."""
