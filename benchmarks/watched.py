"""Runs `tutor`, then prints its CPU seconds and peak megabytes. A child of a large process inherits that peak."""

import resource
import subprocess
import sys

subprocess.run([sys.executable, "-m", "tutor", *sys.argv[1:]], check=True)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(
    usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10), file=sys.stderr
)
