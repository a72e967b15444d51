"""What the tablet asks when it cannot tell what became of a file, and its licences."""

from tests.presenters.long_round import long_round

LICENCES = f"{'=' * 78}\nA library 1.0\n\n{'Permission is granted. ' * 200}"


async def devices(tour):
    player = tour.player
    await player.tap("#settings")
    await tour.bring("#licences", "licences", LICENCES)
    await tour.look("licences")
    await player.tap("#back", "#back", "#example-field", "#menu", "#home")
    await tour.bring("#back-up", "hand-over", "unshared")
    await tour.look("nothing-sent-of-a-backup")
    await tour.bring("#download", "download", "downloaded")
    await tour.look("backup-question")
    await player.tap("#no", "#desk", "#take-over")
    await tour.bring("#paste", "paste", long_round(30))
    await player.tap("#send")
    await tour.bring("#next", "share-text", "unshared")
    await tour.look("nothing-sent")
    await tour.bring("#copy", "copy", True)
    await tour.look("send-second-message")
    await tour.bring("#next", "share-text", "shared")
    await tour.look("send-to-confirm")
