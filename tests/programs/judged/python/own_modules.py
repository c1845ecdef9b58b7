"""The student's modules have the names of the probe's, and the crash is in one of them."""

import threading

import judge
import patch
import report

print(judge.NAME, patch.NAME, report.NAME, threading.active_count())
report.share(1, 0)
