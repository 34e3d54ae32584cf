"""What building or serving raises."""


class SiteError(Exception):
    """The site cannot be built or served. The message says what failed and what to do."""
