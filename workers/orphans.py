"""No process outlives the command that it works for."""

import multiprocessing
import os
import signal
import sys
import threading
import time


def die_with_parent(pid: int = 0) -> None:
    """End this process if its parent is killed. Ctrl-C is the parent's to handle.

    A pool's worker may be the child of a fork server, so it waits on the process that asked for it.
    """

    def watch() -> None:
        if asker := multiprocessing.parent_process():
            asker.join()
        elif sys.platform == "win32":  # There, an orphan keeps its parent's id.
            import _winapi

            parent = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, pid)
            _winapi.WaitForSingleObject(parent, _winapi.INFINITE)
        else:
            while os.getppid() == pid:
                time.sleep(0.5)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
