package tsume.engine.shisen;

import java.util.Arrays;
import java.util.List;
import tsume.engine.BadInput;
import tsume.engine.Problem;

/** A shape to deal onto: places for tiles, among holes and walls. In {@code blanks} every tile has face 1. */
public record Layout(Board blanks) {
    /** As a number of kinds: four tiles of each, repeating after {@link Dealer#KINDS}. */
    public static final int IN_FOURS = 0;

    /** Takes the places of any board's tiles. */
    public Layout {
        if (blanks.highestFace() > 1 || !blanks.rules().equals(Rules.STANDARD)) {
            int[] faces = blanks.copyOfKinds();
            for (int cell = 0; cell < faces.length; cell++) {
                faces[cell] = Math.min(faces[cell], 1);
            }
            blanks = new Board(blanks.size(), faces, Rules.STANDARD);
        }
    }

    public static Layout of(Size size) {
        int[][] rows = new int[size.height()][size.width()];
        for (int[] row : rows) {
            Arrays.fill(row, 1);
        }
        return new Layout(Board.of(rows));
    }

    public Size size() {
        return blanks.size();
    }

    public int places() {
        return blanks.tileCount();
    }

    /** Whether it has neither a hole nor a wall. */
    public boolean isFull() {
        return places() == size().cells();
    }

    /**
     * The tiles that a dealer shuffles, in order. So many {@code kinds} get pairs in turn, and the tiles of a kind that
     * has several faces get those in turn.
     */
    public Board unshuffled(int kinds, Rules rules) {
        List<Cell> places = blanks.tiles();
        if (places.isEmpty()) {
            throw new BadInput(Problem.EMPTY_BOARD);
        }
        if (places.size() % 2 != 0) {
            throw isFull() ? new BadInput(Problem.ODD_SIZE, size()) : new BadInput(Problem.ODD_LAYOUT, places.size());
        }
        if (kinds < 0 || kinds > places.size() / 2) {
            throw new BadInput(Problem.TOO_MANY_KINDS, kinds, places.size(), places.size() / 2);
        }
        int[] numbers = kindNumbers(kinds == IN_FOURS ? Dealer.KINDS : kinds, rules.matching());
        int[] dealt = new int[numbers.length];
        int[] faces = blanks.copyOfKinds();
        for (int tile = 0; tile < places.size(); tile++) {
            int kind = tile / (kinds == IN_FOURS ? 4 : 2) % numbers.length;
            List<Integer> alike = rules.matching().facesLike(numbers[kind]);
            faces[places.get(tile).index()] = alike.get(dealt[kind]++ % alike.size());
        }
        return new Board(size(), faces, rules);
    }

    private static int[] kindNumbers(int count, Matching matching) {
        int[] numbers = new int[count];
        for (int face = 1, found = 0; found < count; face++) {
            if (face > Board.MAX_KIND) {
                throw new BadInput(Problem.BAD_NUMBER, count, 1, found);
            }
            if (matching.kindOf(face) == face) {
                numbers[found++] = face;
            }
        }
        return numbers;
    }
}
