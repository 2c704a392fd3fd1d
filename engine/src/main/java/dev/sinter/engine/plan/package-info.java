/** The logical plan: what a statement computes, with no word on how. */
package dev.sinter.engine.plan;
