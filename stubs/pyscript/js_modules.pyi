from typing import Any

dom: Any
