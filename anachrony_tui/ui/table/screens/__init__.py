"""The screens that have a table on them, and those that open over one."""
