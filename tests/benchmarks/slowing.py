"""Slows a browser down, as a phone would. Chromium's own throttling leaves out workers, and Python runs in one."""

import os
import signal
import threading
import time
from contextlib import contextmanager

RUN_SECONDS = 0.001


@contextmanager
def slowed(browser, factor):
    """Let all the browser's processes run for only one moment in `factor`. It needs POSIX signals, unless that is 1."""
    if factor == 1:
        yield
        return
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    # Playwright starts a browser as the leader of a process group of its own.
    group = next(process["id"] for process in processes if process["type"] == "browser")
    finished = threading.Event()

    def pause_often():
        while not finished.wait(RUN_SECONDS):
            os.killpg(group, signal.SIGSTOP)
            time.sleep(RUN_SECONDS * (factor - 1))
            os.killpg(group, signal.SIGCONT)

    thread = threading.Thread(target=pause_often)
    thread.start()
    try:
        yield
    finally:
        finished.set()
        thread.join()
