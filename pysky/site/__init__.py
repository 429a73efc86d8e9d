"""Building and serving the site. None of this ships to the browser."""

from pysky.site.assemble import build
from pysky.site.server import play, serve
from pysky.site.system import SiteError

__all__ = ["SiteError", "build", "play", "serve"]
