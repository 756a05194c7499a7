package tsume.engine.shisen.picture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleBiFunction;

/**
 * Groups equal pictures by single linkage. How far apart equal pictures are depends on the screenshot, so the tree is
 * cut where the groups come out even and the next link is much longer than the last.
 */
final class Grouping {
    /** Pictures less alike than this are not worth measuring closely. */
    private static final double LEAST_LIKENESS = 0.55;

    private static final double FAR = 3;
    /** No two pictures that are this far apart are the same. */
    private static final double LONGEST_LINK = 1;
    /** Distances below this are all noise, whatever their ratio. */
    private static final double NOISE = 0.08;

    private static final double GAP_WORTH = 8;

    private record Link(int from, int to, double length) {}

    /** For each spot, the index of one spot that stands for its group. */
    private int[] best;

    private final double usualLink;

    private Grouping(List<Spot> spots, ToDoubleBiFunction<Patch, Patch> measure) {
        List<Link> links = spanningTree(spots, measure);
        links.sort((a, b) -> Double.compare(a.length, b.length));
        usualLink = links.isEmpty() ? 0 : links.get(links.size() / 3).length;
        int[] groups = new int[spots.size()];
        Arrays.setAll(groups, spot -> spot);
        best = groups.clone();
        double bestScore = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < links.size() && links.get(i).length < LONGEST_LINK; i++) {
            int from = groups[links.get(i).from];
            int to = groups[links.get(i).to];
            Arrays.setAll(groups, spot -> groups[spot] == from ? to : groups[spot]);
            double next = Math.min(LONGEST_LINK, i + 1 < links.size() ? links.get(i + 1).length : FAR);
            double gap = Math.log((next + NOISE) / (links.get(i).length + NOISE));
            double score = evenness(groups, spots) + GAP_WORTH * gap - strain(links.subList(0, i + 1));
            if (score > bestScore) {
                bestScore = score;
                best = groups.clone();
            }
        }
    }

    static List<Group> of(List<Spot> spots) {
        Grouping exact =
                new Grouping(spots, (a, b) -> a.likeness(b, LEAST_LIKENESS) > 0 ? Difference.between(a, b) : FAR);
        List<Group> close = exact.listed(spots);
        if (exact.usualLink < 3 * NOISE || pairedShare(close) > 0.85) {
            return close;
        }
        // Where the background shows through the tiles, only their edges repeat. Those miss a colour or a stroke.
        List<Group> loose =
                new Grouping(spots, (a, b) -> 1.5 * Math.sqrt(1 - a.likeness(b, LEAST_LIKENESS))).listed(spots);
        return pairedShare(loose) > pairedShare(close) + 0.1 ? loose : close;
    }

    /** How much of all the detail is in even groups. */
    private static double pairedShare(List<Group> groups) {
        double paired = 0;
        double all = 1e-9;
        for (Group group : groups) {
            double detail = group.size() * Math.pow(group.patch().detail(), 2);
            paired += group.isOdd() ? 0 : detail;
            all += detail;
        }
        return paired / all;
    }

    /** What it costs to take links that are far longer than the rest. {@link Strays} judges those one by one. */
    private static double strain(List<Link> taken) {
        double usual = 1.7 * (taken.get(taken.size() * 4 / 5).length + NOISE);
        double strain = 0;
        for (Link link : taken) {
            strain += link.length + NOISE > usual ? 4 * Math.log((link.length + NOISE) / usual) : 0;
        }
        return strain;
    }

    /** A lone picture may be no tile at all, and a faint one even more so. They count for less. */
    private static double evenness(int[] groups, List<Spot> spots) {
        int[] sizes = new int[groups.length];
        double busiest = 0;
        for (int spot = 0; spot < groups.length; spot++) {
            sizes[groups[spot]]++;
            busiest = Math.max(busiest, spots.get(spot).patch().detail());
        }
        int dealt = dealtSize(sizes);
        double evenness = 0;
        for (int group = 0; group < sizes.length; group++) {
            double weight = Math.min(1, 2.5 * spots.get(group).patch().detail() / busiest);
            int size = sizes[group];
            double worth = size == 1 ? -0.5 : size % 2 == 1 || size > dealt ? -2 : size == dealt ? 2.2 : 1;
            evenness += sizes[group] == 0 ? 0 : worth * weight * weight;
        }
        return evenness;
    }

    /** Most games deal four of each kind. Where most groups have four, eight are likely two kinds. */
    private static int dealtSize(int[] sizes) {
        int fours = 0;
        int others = 0;
        int larger = 0;
        for (int size : sizes) {
            fours += size == 4 ? 1 : 0;
            others += size > 1 && size != 4 ? 1 : 0;
            larger += size > 4 ? 1 : 0;
        }
        return fours > others && fours > 4 * larger ? 4 : Integer.MAX_VALUE;
    }

    /** Prim's algorithm. */
    private static List<Link> spanningTree(List<Spot> spots, ToDoubleBiFunction<Patch, Patch> measure) {
        List<Link> tree = new ArrayList<>();
        List<Link> waiting = new ArrayList<>();
        for (int spot = 1; spot < spots.size(); spot++) {
            waiting.add(new Link(0, spot, FAR));
        }
        int newest = 0;
        while (!waiting.isEmpty()) {
            Patch added = spots.get(newest).patch();
            int shortest = 0;
            for (int i = 0; i < waiting.size(); i++) {
                Link link = waiting.get(i);
                double length = link.length < NOISE / 2
                        ? FAR
                        : measure.applyAsDouble(spots.get(link.to).patch(), added);
                if (length < link.length) {
                    waiting.set(i, new Link(newest, link.to, length));
                }
                shortest = waiting.get(i).length < waiting.get(shortest).length ? i : shortest;
            }
            newest = waiting.get(shortest).to;
            tree.add(waiting.remove(shortest));
        }
        return tree;
    }

    private List<Group> listed(List<Spot> spots) {
        List<Group> groups = new ArrayList<>();
        spots.forEach(spot -> groups.add(new Group()));
        for (int spot = 0; spot < best.length; spot++) {
            groups.get(best[spot]).spots.add(spots.get(spot));
        }
        groups.removeIf(group -> group.size() == 0);
        return groups;
    }
}
