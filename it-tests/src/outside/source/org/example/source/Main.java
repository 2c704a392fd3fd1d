package org.example.source;

import dev.sinter.Sinter;
import dev.sinter.spi.format.TableRegistry;

/** Prints the first value of each query that it is given. */
public final class Main {
    public static void main(String[] queries) {
        try (Sinter sinter = Sinter.builder().allowPaths(true).build()) {
            TableRegistry.of(sinter).register("trillion", new Squares(1_000_000_000_000L));
            for (String query : queries) {
                System.out.println(sinter.sql(query).execute().toList().get(0).get(0));
            }
        }
    }
}
