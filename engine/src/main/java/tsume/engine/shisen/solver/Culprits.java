package tsume.engine.shisen.solver;

import tsume.engine.shisen.Occupancy;
import tsume.engine.shisen.Pairs;

/**
 * Finds which moves are to blame for a lost position. It lets their tiles come back, latest first. A tile that is back
 * may stand in its old place in its stack or not, at any moment. If that gives a tile that is left a new move, as its
 * partner or by lifting it, the move is to blame and its tiles stay away. So the position is still lost with any of the
 * others back.
 */
final class Culprits {
    private final Stacks stacks;
    private final MoveLists line;
    private final Occupancy occupancy;

    /** By tile: whether it is left or back, and the lowest and highest level at which it can then stand. */
    private final boolean[] isAround;

    private final int[] lowest;
    private final int[] highest;

    Culprits(Stacks stacks, MoveLists line) {
        this.stacks = stacks;
        this.line = line;
        occupancy = stacks.occupancy;
        isAround = new boolean[stacks.cellOf.length];
        lowest = new int[isAround.length];
        highest = new int[isAround.length];
    }

    /** Adds to {@code blamed}, a set of tiles that already explains why each legal move loses. */
    void complete(int[] blamed) {
        for (int tile = 1, level = 0; tile <= stacks.tiles; tile++) {
            level = stacks.footOf[tile] == stacks.footOf[tile - 1] ? level : 0;
            isAround[tile] = stacks.has(tile);
            lowest[tile] = level;
            highest[tile] = level;
            level += isAround[tile] ? 1 : 0;
        }
        for (int depth = line.depth - 1; depth >= 0; depth--) {
            int a = Pairs.first(line.played[depth]);
            int b = Pairs.second(line.played[depth]);
            if (TileSets.contains(blamed, a) || TileSets.contains(blamed, b) || !tryBack(a, b)) {
                TileSets.add(blamed, a);
                TileSets.add(blamed, b);
            }
        }
    }

    private boolean tryBack(int a, int b) {
        setBack(a, 1);
        if (!opensMove(a)) {
            setBack(b, 1);
            if (!opensMove(b)) {
                return true;
            }
            setBack(b, -1);
        }
        setBack(a, -1);
        return false;
    }

    private void setBack(int tile, int change) {
        isAround[tile] = change > 0;
        for (int lifted = tile + 1; lifted <= stacks.topOf[tile]; lifted++) {
            highest[lifted] += change;
        }
    }

    private boolean opensMove(int tile) {
        for (int level = lowest[tile]; level <= highest[tile]; level++) {
            if (hasNewMove(tile, level)) {
                return true;
            }
        }
        for (int lifted = tile + 1; lifted <= stacks.topOf[tile]; lifted++) {
            if (isAround[lifted] && hasNewMove(lifted, highest[lifted])) {
                return true;
            }
        }
        return false;
    }

    private boolean hasNewMove(int tile, int level) {
        int cell = stacks.cellAt(tile, level);
        boolean isExposed = occupancy.isExposed(cell);
        boolean isLeft = stacks.has(tile);
        for (int other = stacks.nextAlike[tile]; other != tile; other = stacks.nextAlike[other]) {
            if ((!isExposed && Math.abs(stacks.lineOf[tile] - stacks.lineOf[other]) > 1)
                    || !(isLeft ? isAround[other] : stacks.has(other))) {
                continue;
            }
            for (int otherLevel = lowest[other]; otherLevel <= highest[other]; otherLevel++) {
                int otherCell = stacks.cellAt(other, otherLevel);
                if ((Occupancy.adjoin(cell, otherCell) || (isExposed && occupancy.isExposed(otherCell)))
                        && keepOrder(tile, level, other, otherLevel)
                        && occupancy.links(cell, otherCell)
                        && !isLegalNow(tile, other)
                        && linksWhenLifted(tile, level, other, otherLevel)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isLegalNow(int a, int b) {
        return stacks.has(a) && stacks.has(b) && stacks.links(a, b);
    }

    /** Two tiles of one stack must leave room for those between them. */
    private boolean keepOrder(int a, int levelA, int b, int levelB) {
        if (stacks.footOf[a] != stacks.footOf[b]) {
            return true;
        }
        return a < b ? levelB - levelA > lowest[b] - lowest[a + 1] : keepOrder(b, levelB, a, levelA);
    }

    /** A tile that stands higher makes its stack taller, which may block the path. */
    private boolean linksWhenLifted(int a, int levelA, int b, int levelB) {
        int riseA = rise(a, levelA);
        int riseB = rise(b, levelB);
        setAboveTop(a, riseA, true);
        setAboveTop(b, riseB, true);
        boolean links = occupancy.links(stacks.cellAt(a, levelA), stacks.cellAt(b, levelB));
        setAboveTop(a, riseA, false);
        setAboveTop(b, riseB, false);
        return links;
    }

    private int rise(int tile, int level) {
        return level - lowest[tile] + (stacks.has(tile) ? 0 : 1);
    }

    private void setAboveTop(int tile, int cells, boolean isFilled) {
        int top = stacks.topOf[tile];
        int height = lowest[top] + (stacks.has(top) ? 1 : 0);
        for (int level = height; level < height + cells; level++) {
            if (isFilled) {
                occupancy.fill(stacks.cellAt(tile, level));
            } else {
                occupancy.clear(stacks.cellAt(tile, level));
            }
        }
    }
}
