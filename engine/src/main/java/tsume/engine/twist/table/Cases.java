package tsume.engine.twist.table;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import tsume.engine.twist.model.Position;

/** The cases at one distance. It keeps one number for each, since a distance may hold a large part of a million. */
final class Cases extends AbstractList<List<Position>> {
    private final Distances distances;
    private final Symmetries symmetries;
    private final int[] firstMembers;
    private int size;

    /** @param numbers of every position at the distance, in the order in which their cases are to come */
    Cases(Distances distances, PositionPacking packing, Numbering numbering, int[] numbers) {
        this.distances = distances;
        symmetries = new Symmetries(distances.puzzle(), distances.metric());
        firstMembers = new int[numbers.length];
        List<Symmetries.Symmetry> others = symmetries.withoutIdentity();
        List<int[]> renamings = new ArrayList<>();
        others.forEach(symmetry -> renamings.add(packing.renaming(symmetry)));
        boolean[] seen = new boolean[distances.size()];
        int[] position = new int[packing.words()];
        int[] image = new int[position.length];
        for (int number : numbers) {
            if (!seen[number]) {
                firstMembers[size++] = number;
                numbering.load(number, position);
                for (int i = 0; i < others.size(); i++) {
                    packing.map(others.get(i).destinations(), renamings.get(i), position, image);
                    seen[numbering.numberOf(image)] = true;
                }
            }
        }
    }

    @Override
    public List<Position> get(int index) {
        if (index >= size) {
            throw new IndexOutOfBoundsException();
        }
        return symmetries.classOf(distances.at(firstMembers[index]));
    }

    @Override
    public int size() {
        return size;
    }
}
