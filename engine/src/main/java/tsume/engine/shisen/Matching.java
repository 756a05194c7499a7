package tsume.engine.shisen;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Which faces match although they differ, as any mahjong flower matches any other. Faces that match are one
 * <i>kind</i>, which goes by the lowest of their numbers.
 */
public record Matching(List<List<Integer>> groups) {
    /** Only equal faces match. */
    public static final Matching EXACT = new Matching(List.of());

    /** The four flowers and the four seasons, which follow the 34 ordinary tiles. */
    public static final Matching MAHJONG = new Matching(List.of(List.of(35, 36, 37, 38), List.of(39, 40, 41, 42)));

    /** Groups that share a face become one, and all are sorted, so that equal rules are equal values. */
    public Matching {
        List<List<Integer>> merged = new ArrayList<>();
        for (List<Integer> group : groups) {
            Set<Integer> faces = new HashSet<>(group);
            for (int i = merged.size() - 1; i >= 0; i--) {
                if (new ArrayList<>(merged.get(i)).removeAll(group)) {
                    faces.addAll(merged.remove(i));
                }
            }
            if (faces.size() > 1) {
                List<Integer> sorted = new ArrayList<>(faces);
                sorted.sort(null);
                merged.add(List.copyOf(sorted));
            }
        }
        merged.sort((a, b) -> a.get(0) - b.get(0));
        groups = List.copyOf(merged);
    }

    public int kindOf(int face) {
        return groups.isEmpty() ? face : facesLike(face).get(0);
    }

    /** A face and all that it matches, lowest first. */
    public List<Integer> facesLike(int face) {
        for (List<Integer> group : groups) {
            if (group.contains(face)) {
                return group;
            }
        }
        return List.of(face);
    }
}
