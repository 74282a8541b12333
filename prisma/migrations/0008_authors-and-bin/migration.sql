-- AlterTable
ALTER TABLE "Experiment" ADD COLUMN     "purgeBegan" BOOLEAN NOT NULL DEFAULT false,
ALTER COLUMN "authorId" DROP DEFAULT;

-- AlterTable
ALTER TABLE "Scan" ALTER COLUMN "authorId" DROP DEFAULT;

-- CreateIndex
CREATE INDEX "Run_experimentId_status_finishedAt_idx" ON "Run"("experimentId", "status", "finishedAt");
