package tsume.engine.twist.group;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tsume.engine.twist.model.Permutation;

/** The answers that one feature can have while all earlier ones are as in the goal, each with a way to reach it. */
final class ChainLevel {
    final Feature feature;
    /** Together they make every sequence of moves that leaves the earlier features alone. */
    final List<Permutation> generators = new ArrayList<>();

    final List<Permutation> ways = new ArrayList<>();
    final List<Permutation> waysBack = new ArrayList<>();

    private final int[] stickers;
    private final int[] places;
    private final Map<BitSet, Integer> answerOfSet = new HashMap<>();
    /** One more than the answer, for a feature of one sticker. */
    private final int[] answerOfPlace;

    ChainLevel(Feature feature, Permutation identity) {
        this.feature = feature;
        stickers = feature.stickers();
        places = feature.places();
        answerOfPlace = new int[stickers.length == 1 ? identity.size() : 0];
        add(identity);
    }

    int size() {
        return ways.size();
    }

    /** The number of the answer that a permutation gives, or -1 for one not yet met. The goal's is 0. */
    int answer(Permutation permutation) {
        return stickers.length == 1
                ? answerOfPlace[places[permutation.image(stickers[0])]] - 1
                : answerOfSet.getOrDefault(placesAfter(permutation), -1);
    }

    int answer(Permutation first, Permutation second) {
        return stickers.length == 1
                ? answerOfPlace[places[second.image(first.image(stickers[0]))]] - 1
                : answer(first.then(second));
    }

    void add(Permutation way) {
        if (stickers.length == 1) {
            answerOfPlace[places[way.image(stickers[0])]] = size() + 1;
        } else {
            answerOfSet.put(placesAfter(way), size());
        }
        ways.add(way);
        waysBack.add(way.inverse());
    }

    /** Puts before a permutation whichever way brings this feature to the lowest places. */
    Permutation lowest(Permutation permutation) {
        Permutation best = ways.get(0);
        int least = Integer.MAX_VALUE;
        for (Permutation way : ways) {
            int sum = 0;
            for (int sticker : stickers) {
                sum += places[permutation.image(way.image(sticker))];
            }
            if (sum < least) {
                least = sum;
                best = way;
            }
        }
        return best.then(permutation);
    }

    private BitSet placesAfter(Permutation permutation) {
        BitSet set = new BitSet(places.length);
        for (int sticker : stickers) {
            set.set(places[permutation.image(sticker)]);
        }
        return set;
    }
}
