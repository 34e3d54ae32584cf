from flipside.manifests import Manifest

MANIFEST = Manifest(
    game="tests.toy.rules:GAME",
    box="tests.toy.box:BOX",
    table="tests.toy.table:TABLE",
    lesson="tests.toy.teaching:LESSON",
    rules="tests.toy.teaching:rules",
)
