"""The local web page: the pipeline behind buttons."""
