#!/bin/sh
# Gradescope runs this once, to build its container. Add what the students' language needs.
set -e
apt-get install -y python3
chmod +x /autograder/source/hanoi
