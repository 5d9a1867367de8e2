"""The two compiled searches, a folder each, and what they share.

`native` has the decorator and the bit operations, `frontier` the queue of positions, `cache` the
compiling, and `slices` the way in which a driver runs compiled code against a budget.
"""

import os

from solitaire_core.installation import is_download

# A download comes with its searches compiled. Numba reads these when it is first imported.
if is_download():
    # NumPy and Qt need x86-64-v2 as well, so no machine that gets this far lacks it.
    os.environ["NUMBA_CPU_NAME"], os.environ["NUMBA_CPU_FEATURES"] = "x86-64-v2", ""
    os.environ["NUMBA_CACHE_LOCATOR_CLASSES"] = (
        f"{__name__}.cache.DownloadLocator,UserWideCacheLocator"
    )
