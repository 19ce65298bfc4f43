"""What a family does, in Chromium, Firefox and WebKit: `./build.sh smoke`."""
