import contextlib
import threading

import pytest

from pipeline.web.preview.app import preview
from tests.projects import start


@pytest.fixture
def serve(tablee, monkeypatch):
    """Starts a preview on a free loopback port, in the starter project."""
    start(tablee, monkeypatch)
    with contextlib.ExitStack() as stack:

        def serving(*targets, edition=None):
            server = stack.enter_context(preview(targets, port=0, edition=edition))
            follower = threading.Thread(target=server.gallery.follow)
            follower.start()
            stack.callback(follower.join)
            stack.callback(server.gallery.close)
            return server

        yield serving
