-- AlterTable
ALTER TABLE "Run" ADD COLUMN     "externalName" TEXT;

-- CreateTable
CREATE TABLE "PredictionBlock" (
    "id" TEXT NOT NULL,
    "runId" TEXT,
    "position" INTEGER NOT NULL,
    "format" INTEGER NOT NULL,
    "classes" BYTEA NOT NULL,
    "probabilities" BYTEA,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "PredictionBlock_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "PredictionBlock_runId_idx" ON "PredictionBlock"("runId");

-- AddForeignKey
ALTER TABLE "PredictionBlock" ADD CONSTRAINT "PredictionBlock_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;
