-- AlterTable
ALTER TABLE "Import" ALTER COLUMN "authorId" DROP DEFAULT;
