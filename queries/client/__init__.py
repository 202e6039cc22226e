"""Configs and runs, judged as the submission that they would become."""
