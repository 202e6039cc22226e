"""The subcommands of ``policy``. Each is a function ``policy_NAME``, which app.py lists."""
