package dev.sinter.backend.janino;

import dev.sinter.spi.code.Local;
import dev.sinter.spi.split.SplitProgram;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Names the locals of one method after their hints. No such name has an underscore, which every field's has. */
final class LocalNames {
    /** Java's own words, and the roots of the packages in which a class may have to be named in full. */
    private static final Set<String> RESERVED = Set.of(("abstract assert boolean break byte case catch char class const"
                    + " continue default do double else enum extends false final finally float for goto if implements"
                    + " import instanceof int interface long native new null package private protected public return"
                    + " short static strictfp super switch synchronized this throw throws transient true try var void"
                    + " volatile while yield self com dev io java javax net org")
            .split(" ", -1));

    private final Map<Local, String> names = new HashMap<>();
    private final Map<String, Integer> stems = new HashMap<>();

    String declare(Local local) {
        String identifier = SplitProgram.identifier(local);
        String stem = Character.toLowerCase(identifier.charAt(0)) + identifier.substring(1);
        int number = stems.getOrDefault(stem, 0) + 1;
        stems.put(stem, number);
        String name = number == 1 && !RESERVED.contains(stem) ? stem : stem + number;
        names.put(local, name);
        return name;
    }

    String nameOf(Local local) {
        String name = names.get(local);
        if (name == null) {
            throw new IllegalArgumentException("Ill-formed code: the local " + local + " is not declared");
        }
        return name;
    }
}
