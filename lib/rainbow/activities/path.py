"""The path, which chooses each child's next lesson."""

from rainbow.classroom.guide import start as start
