package dev.sinter.it.differential;

import java.util.List;

/** Something that answers statements over a dataset. */
interface Subject {
    List<Answer> answers(List<Sql> statements);

    /** Where Spark's condition has no name, Sinter gives one. */
    default boolean gives(Answer answer, Sql statement) {
        Answer own = answer(statement);
        return Difference.between(statement, own, answer).isEmpty()
                || (answer.raised() && own.raised() && own.error().startsWith("_LEGACY"));
    }

    default Answer answer(Sql statement) {
        return answers(List.of(statement)).get(0);
    }
}
