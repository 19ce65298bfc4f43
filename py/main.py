"""What PyScript runs. boot.js has put app.zip on the path."""

from snowday.browser.page import BrowserPage

BrowserPage().start()
