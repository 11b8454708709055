"""The steps of the text grid reader, in order.

1. `lines` tells the lines that may be rows from prose and comments.
2. `blocks` groups those lines into grids, with the help of `titles` and `gaps`.
3. `layouts` cuts the rows into cells in every likely way, with the help of `tables` and `labels`.
4. `reading` tries the `spellings` on the cells, and `agreement` checks the numbers.
5. `outcome` makes a board or a position of the layout that `textgrid` has picked.
"""
