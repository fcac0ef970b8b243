"""mypyc's class decorator, which only the compiler reads. The rules need no library for it at run time."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mypy_extensions import mypyc_attr as mypyc_attr
else:

    def mypyc_attr(**options):
        return lambda cls: cls
