"""What browser tests need of Playwright. It loads on use, so that they can be skipped without it."""


def expect(actual, message=None):
    from playwright import sync_api

    return sync_api.expect(actual, message)
