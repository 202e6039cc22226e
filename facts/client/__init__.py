"""What the load generator reads and leaves behind: its config, its run folder and its event log."""
