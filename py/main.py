"""What PyScript runs. The rest is imported from the archive, compiled and not unpacked."""

import sys

sys.path.insert(0, "app.zip")

from snowday.browser.page import BrowserPage

BrowserPage().start()
