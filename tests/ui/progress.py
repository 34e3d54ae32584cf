"""What a page has noted of the daily three."""


def daily_scores(page, *, late=False):
    """By date and game."""
    scores = {}
    for month, tasks in page.app.storage.days.collection.all().items():
        for name, task in tasks.items():
            day, game = name.split()
            if task.is_late == late and game != "expert":
                scores.setdefault(f"{month}-{day}", {})[game] = task.score
    return scores
