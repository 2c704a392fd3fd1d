package dev.sinter.it.relational;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.it.OnBothBackends;
import dev.sinter.it.Outcome;
import java.util.List;

/** Where functions in SQL may be called, and what the names in their bodies mean. A recorded case cannot define one. */
class RoutinePlacesTest {
    private static Outcome run(String backend, String definition, String query) {
        return Outcome.ofSinter(
                "--backend", backend, "--format=jsonl", "CREATE TEMP FUNCTION " + definition + "; " + query);
    }

    @OnBothBackends
    void aBareFunctionHidesAParameter(String backend) {
        assertEquals(
                new Outcome(0, "{\"v\":\"date int\"}\n", ""),
                run(
                        backend,
                        "f(current_date INT) RETURN typeof(current_date) || ' ' || typeof(f.current_date)",
                        "SELECT f(1) AS v"));
    }

    @OnBothBackends
    void aSelectOfOneValueIsNoSubquery(String backend) {
        assertEquals(
                new Outcome(0, "{\"id\":1}\n", ""),
                run(
                        backend,
                        "f(n BIGINT) RETURN SELECT n * 3",
                        "SELECT a.id FROM range(2) a JOIN range(3, 4) b ON f(a.id) = b.id"));
    }

    @OnBothBackends
    void aBodyWithASubqueryMayStandBesideGroups(String backend) {
        assertEquals(
                new Outcome(0, "{\"v\":2}\n", ""),
                run(
                        backend,
                        "f(n BIGINT) RETURN SELECT count(*) FROM range(9) WHERE id < n",
                        "SELECT f(max(id)) AS v FROM range(3)"));
    }

    @OnBothBackends
    void someClausesTakeNone(String backend) {
        for (String query : List.of(
                "SELECT id FROM range(2) ORDER BY f(id)", "SELECT 1 LIMIT f(1)", "SELECT explode(array(f(1)))")) {
            Outcome outcome = run(backend, "f(n INT) RETURN n + 1", query);
            assertTrue(outcome.toString().contains("UNSUPPORTED_SQL_UDF_USAGE"), outcome::toString);
        }
    }

    @OnBothBackends
    void theColumnsAroundACallDoNotHideTheVariablesOfABody(String backend) {
        String script = """
                DECLARE x INT = 5;
                CREATE TEMP FUNCTION f() RETURN x;
                CREATE TEMP FUNCTION g(p INT DEFAULT x) RETURN p;
                CREATE TEMP FUNCTION h(p INT) RETURN SELECT count(*) FROM range(9) WHERE id < p + 2;
                SELECT (SELECT f()) AS f, (SELECT g()) AS g, (SELECT h(x)) AS h FROM VALUES (1) t(x)
                """;
        assertEquals(
                new Outcome(0, "{\"f\":5,\"g\":5,\"h\":3}\n", ""),
                Outcome.ofSinter("--backend", backend, "--format=jsonl", script));
    }
}
