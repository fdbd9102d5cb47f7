from support.commands import in_empty_folder  # noqa: F401
