package dev.sinter.it.differential;

import java.util.List;

/** Something that answers statements over a dataset. */
interface Subject {
    List<Answer> answers(List<Sql> statements);

    default boolean gives(Answer answer, Sql statement) {
        return Difference.between(statement, answer(statement), answer).isEmpty();
    }

    default Answer answer(Sql statement) {
        return answers(List.of(statement)).get(0);
    }
}
