def rules():
    return None
