"""Server-rendered pages: the status page, and what a link opens."""
