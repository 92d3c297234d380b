"""The check-up by itself. Its door is the path's, which sets one in place of a lesson."""

from rainbow.activities.path import start as start
