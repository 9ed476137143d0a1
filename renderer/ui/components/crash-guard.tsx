import { Component, type ReactNode } from 'react';
import sulking from '../../../assets/art/dragon-boom/dragon-sulking.svg';
import { logError } from '../../platform/failures';
import { CRASHED } from '../text';
import { Button } from './button';

interface CrashGuardProps {
  wayOut: { label: string; go(): void };
  children: ReactNode;
}

export class CrashGuard extends Component<CrashGuardProps, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override componentDidCatch(error: unknown): void {
    logError(error);
  }

  override render(): ReactNode {
    if (!this.state.crashed) return this.props.children;
    const { label, go } = this.props.wayOut;
    return (
      <main className="screen crashed">
        <img src={sulking} alt="" />
        <h1>{CRASHED.title}</h1>
        <p>{CRASHED.text}</p>
        <Button look="primary" autoFocus onClick={go}>
          {label}
        </Button>
      </main>
    );
  }
}
