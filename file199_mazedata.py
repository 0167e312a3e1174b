# To play this level, in the game's folder:
# 1. Put file199.txt and file199_rotation.txt beside run.py.
# 2. Paste this class into mazedata.py, above "class MazeData".
# 3. In MazeData, make it the first level:
#        self.mazedict = {0: LevelFile199, 1: Maze1, 2: Maze2}

class LevelFile199(MazeBase):
    def __init__(self) -> None:
        MazeBase.__init__(self)
        self.name = "file199"
        self.portalPairs = {0: ((0, 35), (27, 35))}
        self.homeoffset = None
        self.homenodeconnectLeft = None
        self.homenodeconnectRight = None
        self.pacmanStart = (15, 26)
        self.fruitStart = (9, 20)
