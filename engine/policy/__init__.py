"""Policy folders, catalogs and readings, and laying a child over its parent."""
