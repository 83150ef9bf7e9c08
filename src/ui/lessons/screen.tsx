import './lessons.css';
import type { JSX } from 'preact';
import { COURSE } from '../../lessons/index.ts';
import { BoardScreen } from '../battle/board-screen.tsx';
import { BoardLabels } from '../hud/board-labels.tsx';
import { Hud } from '../hud/hud.tsx';
import { GridCursor } from '../input/grid-cursor.tsx';
import { later } from '../parts/later.tsx';
import type { Place } from '../routes.ts';
import { Coach } from './coach.tsx';
import { stepsDoneIn } from './link.ts';
import { LessonList } from './list.tsx';
import { Names } from './names.tsx';
import { Pointer } from './pointer.tsx';

const SpaceLessonScreen = later(
  async () => (await import('../space/lesson-screen.tsx')).SpaceLessonScreen,
);

export function LessonsScreen({ place }: { readonly place: Place }): JSX.Element {
  const lesson = COURSE.find(({ id }) => id === place.id.toLowerCase());
  if (!lesson) return <LessonList unknown={place.id} />;
  const stepsDone = stepsDoneIn(place.query, lesson.steps.length);
  if ('game' in lesson) return <SpaceLessonScreen lesson={lesson} stepsDone={stepsDone} />;
  return (
    <div class="lesson">
      <BoardScreen
        start={async (housing) =>
          (await import('./session.ts')).startLessonSession(lesson, stepsDone, housing)
        }
        phaseOf={({ director }) => director.phase.value.name}
        labelsOf={(session) => (
          <>
            <Pointer session={session} />
            <GridCursor at={session.pointed} />
            <Names projector={session.projector} />
            <BoardLabels
              projector={session.projector}
              orders={session.orders}
              skirmish={session.skirmish}
            />
          </>
        )}
        hudOf={(session) => (
          <Hud session={session} coach={<Coach lesson={lesson} conductor={session.director} />} />
        )}
      />
    </div>
  );
}
