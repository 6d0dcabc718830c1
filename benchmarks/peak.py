"""Runs a command, and writes its time and its peak memory in MB to a file descriptor."""

import os
import sys
import time

started = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[2], sys.argv[2:], os.environ), 0)
megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
os.write(int(sys.argv[1]), f"{time.perf_counter() - started} {megabytes}".encode())
sys.exit(os.waitstatus_to_exitcode(status))
