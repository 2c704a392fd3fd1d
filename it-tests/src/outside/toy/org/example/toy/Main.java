package org.example.toy;

import dev.sinter.Sinter;

/** Prints the rows of a query, which is cut into many classes, through the only backend that is present. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        try (Sinter sinter = Sinter.builder()
                .set("sinter.codegen.methodBytes", "200")
                .set("sinter.codegen.classConstants", "150")
                .build()) {
            System.out.println(sinter.sql(arguments[0]).execute().toList());
        }
    }
}
