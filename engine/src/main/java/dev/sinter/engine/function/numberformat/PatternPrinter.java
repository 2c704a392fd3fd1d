package dev.sinter.engine.function.numberformat;

import dev.sinter.engine.function.decimal.DecimalText;
import dev.sinter.engine.function.decimal.Int256;
import dev.sinter.engine.runtime.Int128;
import dev.sinter.engine.runtime.Slice;

/** Writes decimals by a {@link NumberPattern}. Each call in a statement has one. */
public final class PatternPrinter {
    private final Int128 narrow = new Int128();
    private final Int128 rest = new Int128();
    private final Int256 exact = new Int256();
    private final Slice plain = new Slice();
    private final Slice text = new Slice();

    /** The digits of {@link #plain} that count lie from {@link #first} to {@link #last}, around the point. */
    private int first;

    private int point;
    private int last;
    private byte[] out = {};
    private int size;

    public static Slice printNarrow(long unscaled, int scale, NumberPattern pattern, PatternPrinter printer) {
        return printWide(printer.narrow.set(unscaled), scale, pattern, printer);
    }

    public static Slice printWide(Int128 unscaled, int scale, NumberPattern pattern, PatternPrinter printer) {
        printer.findDigits(unscaled, scale);
        return printer.print(pattern, unscaled.high() < 0);
    }

    private void findDigits(Int128 unscaled, int scale) {
        last = DecimalText.print(unscaled, scale, true, plain, rest, exact).length();
        point = scale == 0 ? last : last - scale - 1;
        first = unscaled.high() < 0 ? 1 : 0;
        while (first < point && plain.byteAt(first) == '0') {
            first++;
        }
        while (last > point + 1 && plain.byteAt(last - 1) == '0') {
            last--;
        }
    }

    private Slice print(NumberPattern pattern, boolean negative) {
        String symbols = pattern.symbols();
        boolean fits = point - first <= pattern.wholeDigits() && last - point - 1 <= pattern.scale();
        out = text.allocate(symbols.length() + 1L);
        size = 0;
        int next = point - pattern.wholeDigits();
        for (int at = 0; at < symbols.length(); at++) {
            char symbol = symbols.charAt(at);
            if (Character.isDigit(symbol)) {
                next += next == point ? 1 : 0;
                putDigit(symbol, fits, next++);
            } else {
                putMark(symbol, negative);
            }
        }
        dropLonePoint();
        boolean isOnlySign = size == 1 && (out[0] == '+' || out[0] == '-');
        return size == 0 || isOnlySign ? text.clear().append('0') : text.truncate(size);
    }

    private void putDigit(char symbol, boolean fits, int index) {
        if (!fits) {
            put('#');
        } else if (index >= last) {
            put('0');
        } else if (index >= first) {
            put(plain.byteAt(index));
        } else if (symbol == '0') {
            put('0');
        } else {
            putBlank();
        }
    }

    private void putMark(char symbol, boolean negative) {
        switch (symbol) {
            case ',' -> {
                if (Character.isDigit(out[size - 1])) {
                    put(',');
                } else {
                    putBlank();
                }
            }
            case '.' -> {
                if (size > 0 && out[size - 1] == ' ') {
                    out[size - 1] = '0';
                }
                put('.');
            }
            case 'S' -> putSign(negative ? '-' : '+');
            case 'M' -> {
                if (negative) {
                    putSign('-');
                } else {
                    put(' ');
                }
            }
            case '<' -> {
                if (negative) {
                    put('<');
                }
            }
            case '>' -> {
                if (negative) {
                    putSign('>');
                } else {
                    dropLonePoint();
                    put(' ');
                    put(' ');
                }
            }
            default -> put(symbol);
        }
    }

    private void put(int character) {
        out[size++] = (byte) character;
    }

    private void putSign(char sign) {
        dropLonePoint();

        int at = size;
        put(' ');
        while (at > 0 && out[at - 1] == ' ') {
            at--;
        }
        out[at] = (byte) sign;
    }

    /** A leading sign stays next to the digits, so padding goes before it. */
    private void putBlank() {
        int at = size++;
        for (; at > 0 && (out[at - 1] == '-' || out[at - 1] == '+' || out[at - 1] == '<'); at--) {
            out[at] = out[at - 1];
        }
        out[at] = ' ';
    }

    private void dropLonePoint() {
        for (int at = 0; at < size; at++) {
            if (out[at] == '.' && (at == size - 1 || out[at + 1] == ' ')) {
                out[at] = ' ';
            }
        }
    }
}
