solution = [
    [5, 3, 2, 1, 8, 7, 9, 4, 6],
    [6, 9, 8, 4, 2, 3, 7, 1, 5],
    [4, 1, 7, 6, 9, 5, 2, 3, 8],
    [1, 5, 6, 9, 7, 4, 8, 2, 3],
    [8, 4, 9, 3, 5, 2, 6, 7, 1],
    [2, 7, 3, 8, 1, 6, 4, 5, 9],
    [3, 6, 5, 7, 4, 9, 1, 8, 2],
    [7, 2, 1, 5, 6, 8, 3, 9, 4],
    [9, 8, 4, 2, 3, 1, 5, 6, 7],
]

board = [  # the one we can't do
    [5, None, None, None, 8, 7, None, None, 6],
    [None, 9, None, 4, None, None, None, 1, 5],
    [None, None, 7, None, None, None, None, None, None],
    [None, 5, None, 9, None, None, 8, None, 3],
    [8, None, 9, None, 5, 2, None, 7, None],
    [None, None, None, None, 1, None, None, None, None],
    [None, None, None, None, 4, None, None, None, None],
    [None, 2, None, 5, None, None, 3, 9, None],
    [None, 8, 4, 2, None, None, 5, None, None],
]
