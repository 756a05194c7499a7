package tsume.engine.shisen.game;

import java.util.ArrayList;
import java.util.List;

/**
 * A stack of choices, packed into one large number so that each takes only the room that its alternatives need. It is
 * written in letters and figures alone, which no chat program cuts off a link or takes for markup. {@code BigInteger}
 * would add much to the site's download.
 */
final class Digits {
    private static final String ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    private static final int BASE = 62;

    /** The most alternatives that an {@code int} can multiply a digit by. */
    static final int LARGEST_RADIX = Integer.MAX_VALUE / BASE;

    /** Least significant first. The 1 at the bottom tells an empty stack from one of zeros. */
    private final List<Integer> digits = new ArrayList<>(List.of(1));

    static Digits parse(String text) {
        Digits number = new Digits();
        number.digits.clear();
        for (int i = 0; i < text.length(); i++) {
            number.digits.add(ALPHABET.indexOf(text.charAt(i)));
        }
        if (number.digits.contains(-1)) {
            throw new IllegalArgumentException("Not digits");
        }
        return number;
    }

    /** Adds a choice from 0 to {@code radix - 1}. */
    void push(int choice, int radix) {
        int carry = choice;
        for (int i = 0; i < digits.size(); i++) {
            carry += digits.get(i) * radix;
            digits.set(i, carry % BASE);
            carry /= BASE;
        }
        for (; carry > 0; carry /= BASE) {
            digits.add(carry % BASE);
        }
    }

    int pop(int radix) {
        int rest = 0;
        for (int i = digits.size() - 1; i >= 0; i--) {
            rest = rest * BASE + digits.get(i);
            digits.set(i, rest / radix);
            rest %= radix;
        }
        while (!digits.isEmpty() && digits.get(digits.size() - 1) == 0) {
            digits.remove(digits.size() - 1);
        }
        if (digits.isEmpty()) {
            throw new IllegalArgumentException("No choice is left");
        }
        return rest;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        digits.forEach(digit -> text.append(ALPHABET.charAt(digit)));
        return text.toString();
    }
}
